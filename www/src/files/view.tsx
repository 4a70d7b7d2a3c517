export default function View() {
  return <h1>files</h1>;
}
