import { ApiPage } from './_components/api-page';

export default function DocsPage() {
  return <ApiPage />;
}
