import { TaskPage } from './_components/task-view';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <TaskPage key={id} id={id} />;
}
