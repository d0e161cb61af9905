import { Document, Packer, Paragraph } from 'docx';

const file = (name: string, buffer: Buffer) => ({ name, mimeType: 'application/octet-stream', buffer });

export async function offerTemplate() {
  const children = [new Paragraph('Dear {{Name}}, your salary is {{Salary}}.')];
  return file('offer.docx', await Packer.toBuffer(new Document({ sections: [{ children }] })));
}

export function staffSheet(rows: string[][], name = 'staff.csv') {
  return file(name, Buffer.from([['Name', 'Salary', 'Team'], ...rows.map((row) => [...row, 'Sales'])].join('\n')));
}

export function staffRows(count: number): string[][] {
  return Array.from({ length: count }, (_, index) => [`Person ${index + 1}`, String(5001 + index)]);
}
