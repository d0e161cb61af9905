import { TaskList } from './_components/task-list';

export default function TasksPage() {
  return <TaskList />;
}
