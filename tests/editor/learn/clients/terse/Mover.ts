export class Relo {
  begin(order: Order): void {
    Log.Info(ELogModule.Game, ELogAuthor.ABC, 'R1', ['why', order.reason], ['ver', order.version]); // is: teleport_started
    this.busy = true;
    Input.lock();
    Dark.acquire(Who.Relo);
    Wait.open();
    this.showSeamlessMask();
    this.pawn.SetActorLocation(order.to);
    this.poll();
  }
  private poll(): void {
    Log.Debug(ELogModule.Game, ELogAuthor.ABC, 'R2');
    if (this.traceGround()) {
      Log.Info(ELogModule.Game, ELogAuthor.ABC, 'R3'); // is: ground_confirmed
      this.sendLoadDone();
    }
  }
  private showSeamlessMask(): void {
    Log.Info(ELogModule.Game, ELogAuthor.ABC, 'M+'); // is: seamless_mask_opened
  }
  private hideSeamlessMask(): void {
    Log.Info(ELogModule.Game, ELogAuthor.ABC, 'M-'); // is: seamless_mask_closed
  }
  private sendLoadDone(): void {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, 'N7', ['ver', this.version]); // is: load_done_sent
    Net.Call(Msg.LoadDone, {}, () => {
      Log.Info(ELogModule.Net, ELogAuthor.ABC, 'N8'); // is: load_done_answered
    });
  }
  private startCountdown(): void {
    Log.Info(ELogModule.Game, ELogAuthor.ABC, 'R5');
  }
  private endCameraBlend(): void {
    Log.Info(ELogModule.Game, ELogAuthor.ABC, 'R6');
  }
  finish(): void {
    if (!this.busy) {
      Log.Info(ELogModule.Game, ELogAuthor.ABC, 'R8');
      return;
    }
    this.busy = false;
    Input.unlock();
    Dark.release(Who.Relo);
    Log.Info(ELogModule.Game, ELogAuthor.ABC, 'R9'); // is: teleport_finished
  }
}
