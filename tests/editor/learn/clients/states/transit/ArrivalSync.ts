export class ArrivalSync {
  announce(moveVersion: number): void {
    this.tries = 1;
    Log.Info(ELogModule.Net, ELogAuthor.ABC, 'Arrival announced to server', ['moveVersion', moveVersion]); // is: load_done_sent
    this.net.send(new ArrivedReq(moveVersion)).then(() => this.acknowledged());
    this.timer.after(Backoff[0], () => this.retry());
  }
  private retry(): void {
    if (this.tries >= MaxTries) {
      Log.Error(ELogModule.Net, ELogAuthor.ABC, 'Server never confirmed our arrival', ['tries', this.tries]); // is: load_done_gave_up
      return;
    }
    Log.Warn(ELogModule.Net, ELogAuthor.ABC, 'Announcing arrival again', ['tries', ++this.tries]); // is: load_done_sent
    this.net.send(new ArrivedReq(this.moveVersion)).then(() => this.acknowledged());
  }
  private acknowledged(): void {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, 'Server confirmed our arrival'); // is: load_done_answered
  }
}
