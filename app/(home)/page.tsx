import { Home } from './_components/home';

export default async function HomePage({ searchParams }: { searchParams: Promise<{ from?: string | string[] }> }) {
  const { from } = await searchParams;
  return <Home from={typeof from === 'string' ? from : undefined} />;
}
