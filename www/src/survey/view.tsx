export default function View() {
  return <h1>survey</h1>;
}
