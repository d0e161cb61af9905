import { FolderOpen, SearchX } from 'lucide-react';
import { Blank, Loading } from '@/app/_components/blank';
import { ConnectionBanner } from '@/app/_components/connection-banner';
import { cursorOf, Pager } from '@/app/_components/pager';
import { SearchBox } from '@/app/_components/search-box';
import { Select } from '@/app/_components/select';
import { useAddress } from '@/app/_components/use-address';
import { useWords } from '@/app/_language/language-context';
import { useFiles } from '@/lib/client/use-artifacts';
import { FileRow } from './file-row';

const filters = ['state', 'type', 'origin'] as const;

export function FileList({ onOpen }: { onOpen(id: string): void }) {
  const { files: words, paging } = useWords();
  const [get, change] = useAddress();
  const query = Object.fromEntries(['q', ...filters].map((name) => [name, get(name)]));
  const { data, error, isPlaceholderData } = useFiles({ ...query, cursor: cursorOf(get('page')) });
  const isNarrowed = [...Object.values(query), get('page')].some(Boolean);
  return (
    <>
      <div className="mb-3 flex flex-wrap gap-2">
        <SearchBox label={words.search} value={get('q')} onSearch={(q) => change({ q })} />
        {filters.map((name) => (
          <Select
            key={name}
            label={words[name].label}
            className="max-sm:grow"
            options={[['', words[name].any], ...Object.entries(words[name].names)]}
            value={get(name)}
            onChange={(value) => change({ [name]: value })}
          />
        ))}
      </div>
      {error && (
        <div className="mb-3">
          <ConnectionBanner error={error} />
        </div>
      )}
      {!data && !error && <Loading />}
      {data?.artifacts.length === 0 &&
        (isNarrowed ? (
          <Blank icon={SearchX} {...paging.noMatch}>
            <button type="button" className="button" onClick={() => change({ q: '', state: '', type: '', origin: '' })}>
              {paging.clear}
            </button>
          </Blank>
        ) : (
          <Blank icon={FolderOpen} {...words.none} />
        ))}
      {data && data.artifacts.length > 0 && (
        <ul aria-label={words.title} aria-busy={isPlaceholderData} className="card divide-y divide-line">
          {data.artifacts.map((file) => (
            <FileRow key={file.file_id} file={file} onOpen={onOpen} />
          ))}
        </ul>
      )}
      <Pager trail={get('page')} next={data?.next_cursor} onGo={(page) => change({ page })} />
    </>
  );
}
