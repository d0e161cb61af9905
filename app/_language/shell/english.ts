export const shellEnglish = {
  nav: {
    label: 'Pages',
    skip: 'Skip to the content',
    start: 'Start',
    batch: 'Batch',
    tasks: 'Tasks',
    files: 'Files',
    experience: 'Experience',
    status: 'Status',
    api: 'API',
  },
  appearance: { label: 'Appearance', light: 'Light', dark: 'Dark', system: 'Follow the system' },
};
