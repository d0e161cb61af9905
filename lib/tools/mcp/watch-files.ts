import type { Stats } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { extensionOf, readableExtensions } from '@/lib/core/formats';
import type { Phrase } from '@/lib/core/language';
import { inputLimits } from '@/lib/core/limits';
import { locatePath } from '@/lib/system/locate-path';
import type { MadeFile } from '../agent/agent-tool';
import { leavesOf } from './leaves-of';
import { pathsNamed } from './paths-named';
import type { McpSettings, ServerEntry } from './settings';

export interface Written {
  files: MadeFile[];
  unreviewed: { path: string; why: Phrase }[];
}

const reasons = {
  outside: { en: 'it is outside paths.allowed_dirs', zh: '它不在 paths.allowed_dirs 之内' },
  private: { en: 'it is hidden, or among Octavo’s own data', zh: '它是隐藏文件，或位于 Octavo 自己的数据中' },
  large: { en: 'the call wrote more than 50 MB', zh: '这次调用写入了超过 50 MB' },
  unreadable: { en: 'it cannot be read', zh: '无法读取它' },
} satisfies Record<string, Phrase>;

/** A file's times come from a clock that may run a tick behind ours. */
const tickMs = 20;

// Bundlers follow paths given to modules that were imported, and would pull the whole project into the build.
const disk = () => process.getBuiltinModule('node:fs/promises');
const paths = () => process.getBuiltinModule('node:path');

async function statOf(path: string, { folder, allowedDirs }: McpSettings): Promise<Stats | null> {
  // Windows takes the end of a web address for a share, and would connect to that host.
  const isShare = path.startsWith('\\\\') && ![folder, ...allowedDirs].some((own) => path.startsWith(own));
  return isShare
    ? null
    : disk()
        .stat(path)
        .catch(() => null);
}

/** Where a relative path may start: the server's folder, those on its command line, and one that the call names. */
async function basesOf(
  { target }: ServerEntry,
  args: Record<string, unknown>,
  settings: McpSettings,
): Promise<string[]> {
  const { cwd = '.', args: words = [] } = 'url' in target ? {} : target;
  const given = Object.entries(args).flatMap(([key, value]) => (/dir|folder|cwd/i.test(key) ? leavesOf(value) : []));
  const names = ['.', ...words.map((word) => word.replace(/^--?[\w-]+=/, '')), ...given.slice(0, 4)];
  const places = [...new Set(names.map((name) => paths().resolve(settings.folder, cwd, name)))];
  const stats = await Promise.all(places.map((place) => statOf(place, settings)));
  return places.filter((_, at) => stats[at]?.isDirectory());
}

/** The documents that the texts name, by their real places. */
async function findNamed(
  texts: readonly string[],
  bases: readonly string[],
  settings: McpSettings,
): Promise<Map<string, Stats>> {
  const found = new Map<string, Stats>();
  for (const spellings of pathsNamed(texts)) {
    for (const spelling of spellings) {
      let exists = false;
      for (const path of new Set(bases.map((base) => paths().resolve(base, spelling)))) {
        const stats = await statOf(path, settings);
        if (!stats?.isFile()) continue;
        exists = true;
        const place = await disk()
          .realpath(path)
          .catch(() => '');
        if (readableExtensions.includes(extensionOf(place))) found.set(place, stats);
      }
      if (exists) break;
    }
  }
  return found;
}

/**
 * Call it before a tool, and what it returns afterwards, with the texts of the result. Only paths that the call or its
 * result names are looked at, since a scan would also find what other tasks and people saved meanwhile.
 */
export async function watchFiles(
  args: Record<string, unknown>,
  entry: ServerEntry,
  settings: McpSettings,
): Promise<(result: readonly string[]) => Promise<Written>> {
  const bases = await basesOf(entry, args, settings);
  const before = await findNamed(leavesOf(args), bases, settings);
  const startedAt = Date.now() + 1;
  await sleep(tickMs);

  return async (result) => {
    const written: Written = { files: [], unreviewed: [] };
    let room: number = inputLimits.fileBytes;
    const named = await findNamed(leavesOf(args), bases, settings);
    for (const [path, now] of new Map([...named, ...(await findNamed(result, bases, settings))])) {
      const old = before.get(path);
      const isChanged = old
        ? old.mtimeMs !== now.mtimeMs || old.size !== now.size || old.ino !== now.ino
        : now.ctimeMs > startedAt;
      if (!isChanged) continue;
      const { standing } = await locatePath(path, settings);
      const bar = standing !== 'allowed' ? standing : now.size > room ? 'large' : null;
      const bytes = bar
        ? null
        : await disk()
            .readFile(path)
            .catch(() => null);
      if (!bytes) {
        written.unreviewed.push({ path, why: reasons[bar ?? 'unreadable'] });
        continue;
      }
      room -= bytes.length;
      // Some file systems keep no time of birth, and a file that was moved here keeps its own.
      const isNew = !old && (named.has(path) || now.birthtimeMs === 0 || now.birthtimeMs > startedAt);
      written.files.push({ kind: 'outside', file: { filename: paths().basename(path), bytes }, path, isNew });
    }
    return written;
  };
}
