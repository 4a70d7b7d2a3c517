export default function View() {
  return <h1>correct</h1>;
}
