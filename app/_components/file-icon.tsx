import { FileSpreadsheet, FileText } from 'lucide-react';
import { extensionOf, sheetExtensions } from '@/lib/core/formats';

export function FileIcon({ filename }: { filename: string }) {
  const Icon = sheetExtensions.includes(extensionOf(filename)) ? FileSpreadsheet : FileText;
  return <Icon size={14} className="shrink-0 text-muted" />;
}
