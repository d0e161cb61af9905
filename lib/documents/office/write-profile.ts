import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const settings = {
  'Office.Common/Security/Scripting': {
    DisableMacrosExecution: true,
    MacroSecurityLevel: 3,
    DisableActiveContent: true,
    BlockUntrustedRefererLinks: true,
  },
  'Office.Common/Misc': { UseLocking: false, CrashReport: false },
  'Office.Common/Filter/PDF/Export': {
    // A value in a form field would be missing from the page's text.
    ExportFormFields: false,
    IsSkipEmptyPages: true,
  },
  // In this setting, 2 is "never".
  'Office.Writer/Content/Update': { Link: 2 },
};

/** Makes a LibreOffice profile that runs no macro and follows no link. */
export async function writeProfile(folder: string): Promise<void> {
  const items = Object.entries(settings).flatMap(([path, values]) =>
    Object.entries(values).map(
      ([name, value]) =>
        `<item oor:path="/org.openoffice.${path}"><prop oor:name="${name}" oor:op="fuse"><value>${value}</value></prop></item>`,
    ),
  );
  await mkdir(join(folder, 'user'), { recursive: true });
  await writeFile(
    join(folder, 'user', 'registrymodifications.xcu'),
    `<?xml version="1.0" encoding="UTF-8"?><oor:items xmlns:oor="http://openoffice.org/2001/registry">${items.join('')}</oor:items>`,
  );
}
