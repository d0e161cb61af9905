import { listen } from './listen';

listen(async ({ bytes, label }, main) => {
  // A blob with no type is never taken for an SVG, whatever it holds.
  const picture = Object.assign(new Image(), { className: 'page', alt: label });
  await new Promise((onload, fail) => {
    const onerror = (): void => fail(new Error('It is no PNG or JPEG.'));
    Object.assign(picture, { onload, onerror, src: URL.createObjectURL(new Blob([bytes])) });
  });
  picture.style.setProperty('--widest', `${picture.naturalWidth}px`);
  main.append(picture);
  return {};
});
