export function Missing({ reason }: { reason: string }) {
  return (
    <div className="card blank" role="alert">
      <h2>This game cannot be opened</h2>
      <p>{reason}</p>
      <a href="#/games">See your games</a>
    </div>
  );
}
