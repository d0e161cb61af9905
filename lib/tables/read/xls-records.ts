/** The records of an .xls, one after another: each is two bytes of type, two of length, and then that many. */
export async function xlsRecords(bytes: Uint8Array): Promise<Buffer> {
  const { CFB } = await import('@e965/xlsx');
  const container = CFB.read(Buffer.from(bytes), { type: 'buffer' });
  return Buffer.from((CFB.find(container, 'Workbook') ?? CFB.find(container, 'Book'))?.content ?? []);
}
