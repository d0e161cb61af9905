export function Tick({ isOn, onChange, children }: { isOn: boolean; onChange(isOn: boolean): void; children: string }) {
  return (
    <label className="flex w-fit cursor-pointer items-start gap-2 py-0.5 text-sm">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ target }) => onChange(target.checked)}
        className="mt-0.5 size-4 shrink-0"
      />
      {children}
    </label>
  );
}
