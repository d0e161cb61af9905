const shown = 12;

export function FieldChips({ fields }: { fields: readonly string[] }) {
  const rest = fields.length > shown ? [`+${fields.length - shown}`] : [];
  return (
    <p className="flex flex-wrap gap-1 text-xs leading-5 text-muted">
      {[...fields.slice(0, shown), ...rest].map((field) => (
        <span key={field} className="max-w-full truncate rounded-md bg-sunken px-1.5">
          {field}
        </span>
      ))}
    </p>
  );
}
