import { Files } from './_components/files';

export default function FilesPage() {
  return <Files />;
}
