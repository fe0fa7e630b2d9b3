export class PartyGate {
  private attempt = 0;
  report(version: number): void {
    this.attempt++;
    Log.Info(ELogModule.Net, ELogAuthor.ABC, 'Told the server we are ready', ['ver', version], ['try', this.attempt]); // is: load_done_sent
    Net.Call(Msg.Ready, { version }, () => this.onReply(version));
  }
  private onReply(version: number): void {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, 'Server acknowledged our readiness', ['ver', version]); // is: load_done_answered
  }
  private onDeadline(): void {
    Log.Error(ELogModule.Net, ELogAuthor.ABC, 'No answer from the server, giving up'); // is: load_done_gave_up
  }
}
