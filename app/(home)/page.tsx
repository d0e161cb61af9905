import { Home } from './_components/home';

type Query = Partial<Record<'from' | 'edit', string | string[]>>;

export default async function HomePage({ searchParams }: { searchParams: Promise<Query> }) {
  const { from, edit } = await searchParams;
  return <Home from={[from].flat()[0]} edit={[edit].flat()[0]} />;
}
