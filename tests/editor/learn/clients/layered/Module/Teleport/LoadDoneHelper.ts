export class LoadDoneHelper {
  static Begin(version: number): void {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, '[LoadDone] 开始上报流程');
    this.Fire(version, 1);
  }
  private static Fire(version: number, n: number): void {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, `[LoadDone] 第${n}次发送`, ['version', version]); // is: load_done_sent
    Net.Call(14716, { version }, (rsp) => {
      if (!rsp) {
        Log.Warn(ELogModule.Net, ELogAuthor.ABC, '[LoadDone] 回包为空');
        return;
      }
      Log.Info(ELogModule.Net, ELogAuthor.ABC, '[LoadDone] 服务器已应答', ['version', version]); // is: load_done_answered
    });
    Log.Debug(ELogModule.Net, ELogAuthor.ABC, `[LoadDone] ${Backoff[n]}ms后重试`);
  }
}
