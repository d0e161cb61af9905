/** scripts/build-previews.mjs turns these into data URLs, since the frame may fetch nothing else. */
declare module 'ooxml-parser/*' {
  const url: string;
  export default url;
}
