import { Wizard } from './_components/wizard';

export default function FillPage() {
  return <Wizard />;
}
