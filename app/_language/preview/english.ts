export const previewEnglish = {
  of: (name: string) => `Preview of ${name}`,
  loading: 'Opening the file…',
  page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  slide: (slide: number, slides: number) => `Slide ${slide} of ${slides}`,
  cut: 'Only the start is shown',
  smaller: 'Zoom out',
  larger: 'Zoom in',
  fullScreen: 'Full screen',
  none: 'This kind of file has no preview',
  failed: 'The preview could not be shown',
  noViewer: 'The viewer did not load. Check that Octavo is still running.',
  retry: 'Load it again',
};
