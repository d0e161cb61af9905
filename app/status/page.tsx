import { Status } from './_components/status';

export default function StatusPage() {
  return <Status />;
}
