export class SceneAck {
  start(version: number) { this.transmit(version, 1); }
  private transmit(version: number, attempt: number) {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, 'scene ack sent', ['moveVersion', version], ['attempt', attempt]); // is: load_done_sent
    this.net.call('SceneAck', { version }).then(() => {
      Log.Info(ELogModule.Net, ELogAuthor.ABC, 'scene ack confirmed', ['moveVersion', version]); // is: load_done_answered
    });
  }
  private expire() { Log.Error(ELogModule.Net, ELogAuthor.ABC, 'scene ack abandoned'); } // is: load_done_gave_up
}
