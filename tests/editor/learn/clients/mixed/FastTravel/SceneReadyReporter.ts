export class SceneReadyReporter {
  public Start(version: number): void {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, '[FT] 启动就绪上报计时器');
    this.SendOnce(version);
  }
  private SendOnce(version: number): void {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, `[FT] 上报场景就绪 第${this.Count}次`, ['ver', version]); // is: load_done_sent
    Net.Send(EMsg.SceneReadyReq, { version });
  }
  private OnAck(): void {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, '[FT] 服务器已确认场景就绪'); // is: load_done_answered
  }
  private OnWindowExpired(): void {
    Log.Error(ELogModule.Net, ELogAuthor.ABC, '[FT] 场景就绪上报超时，不再重试'); // is: load_done_gave_up
  }
}
