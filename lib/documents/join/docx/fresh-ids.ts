import { attribute, withAttribute } from '../../package/markup';

const revisions = 'ins|del|moveFrom|moveTo|cellIns|cellDel|cellMerge|\\w+Change';
const ranges = 'bookmark|perm|comment|moveFrom|moveTo|customXml\\w+?';
const tagWithId = new RegExp(
  `<(?:(wp:docPr)|(w:id)|(wps:txbx|wps:linkedTxbx)|(v:(?!shapetype)\\w+|o:OLEObject)|w:(?:${revisions})|w:(${ranges})(?:Range)?(?:Start|End|Reference)?)\\s[^>]*>`,
  'g',
);

/** Returns a function that renumbers the pieces of one document, so that what referred to an id still does. */
export function freshIds(next: () => number): (xml: string) => string {
  const ids = new Map<string, number>();
  const idFor = (kind: string, old: string) => {
    const id = ids.get(`${kind} ${old}`) ?? next();
    ids.set(`${kind} ${old}`, id);
    return id;
  };
  const renumber = (tag: string, name: string, change: (old: string) => string | number) => {
    const old = attribute(tag, name);
    return old === undefined ? tag : withAttribute(tag, name, change(old));
  };
  const renameShape = (old: string) => `_x0000_${/^_x0000_i/.test(old) ? 'i' : 's'}${1024 + idFor('shape', old)}`;
  return (xml) =>
    xml
      .replace(tagWithId, (tag, drawing, control, box, shape, range) => {
        if (drawing) return renumber(tag, 'id', next);
        if (control) return renumber(tag, 'w:val', next);
        if (box) return renumber(tag, 'id', (old) => (idFor('box', old) % 0xffff) + 1);
        if (shape) return ['id', 'o:spid', 'ShapeID'].reduce((each, name) => renumber(each, name, renameShape), tag);
        return renumber(tag, 'w:id', (old) => (range ? idFor(range, old) : next()));
      })
      .replace(
        /(\s(?:w1[45]:paraId(?:Parent)?|w(?:p14|14):anchorId)=")(\w+)(?="[^<>]*>)/g,
        (_, before: string, old: string) => before + idFor('hex', old).toString(16).toUpperCase().padStart(8, '0'),
      );
}
