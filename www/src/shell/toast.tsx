import { Cell, useCell } from "./cell.js";

const message = new Cell("");
let timer: number | undefined;

/** Shows a passing note, which screen readers also speak. */
export function toast(text: string) {
  message.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => message.set(""), 2500);
}

export function Toast() {
  const text = useCell(message);
  return (
    <div class="toast" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}
