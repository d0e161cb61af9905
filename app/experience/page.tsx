import { ExperienceList } from './_components/experience-list';

export default function ExperiencePage() {
  return <ExperienceList />;
}
