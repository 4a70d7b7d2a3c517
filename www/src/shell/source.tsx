import { useMemo } from "preact/hooks";
import { BUILT_IN, ownSources, SERVED, type Source, USUAL } from "../engine/library.js";
import { useCell } from "./cell.js";
import { Segments } from "./controls.js";
import { useRoute } from "./route.js";

/** Every dictionary that the page can use. */
export const useSources = (): Source[] => [...SERVED, ...BUILT_IN, ...(useCell(ownSources) ?? [])];

/** The source that the link names in its `in` parameter. Using an unknown one is an error. */
export function useSource(): Source {
  const id = useRoute().params.get("in") ?? USUAL.id;
  const unknown = useMemo(
    () => ({
      id,
      name: id,
      hint: "not in this browser",
      language: "",
      bilingual: false,
      examples: [],
    }),
    [id],
  );
  return useSources().find((source) => source.id === id) ?? unknown;
}

/** The `in` parameter for a source; the default needs none. */
export const sourceParam = (id: string) => (id === USUAL.id ? undefined : id);

export function SourcePicker(props: {
  value: string;
  onChange(id: string): void;
  thesauriOnly?: boolean;
}) {
  const choices = useSources()
    .filter((source) => !(props.thesauriOnly && source.bilingual))
    .map(({ id, name, hint }) => ({ value: id, name, hint }));
  return (
    <Segments label="Dictionary" choices={choices} value={props.value} onChange={props.onChange} />
  );
}
