import { TaskLoader } from './_components/task-loader';

export default async function TaskPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <TaskLoader key={id} id={id} />;
}
