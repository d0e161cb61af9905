import { profileTable } from '@/lib/tables/profile';
import { readTable } from '@/lib/tables/read/read-table';

export const salesCsv = `Date,Region,Product,Revenue,Cost
2025-01-01,East,Desk,1200,700
2025-01-01,West,Lamp,300,100
2025-02-01,East,Lamp,450,150
2025-02-01,West,Desk,1100,800
2025-03-01,East,Desk,1860,900
2025-03-01,West,Lamp,1090,350
`;

export async function sheetOf(csv) {
  return profileTable(await readTable(Buffer.from(csv), 'data.csv'));
}
