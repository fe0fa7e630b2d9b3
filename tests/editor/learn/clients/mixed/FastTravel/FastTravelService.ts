/** 快速旅行总控 */
export class FastTravelService {
  private readonly Fader = new ScreenFader();
  public Request(pointId: number): void {
    Log.Info(ELogModule.Travel, ELogAuthor.ABC, '[FT] C2S 快速旅行请求', ['teleportId', pointId]); // is: teleport_requested
    Net.Send(EMsg.FastTravelReq, { pointId });
  }
  private OnResponse(rsp: Rsp): void {
    Log.Info(ELogModule.Travel, ELogAuthor.ABC, '[FT] S2C 快速旅行回包', ['ret', rsp.ret]); // is: teleport_answered
  }
  private async Execute(ctx: Context): Promise<void> {
    Log.Info(ELogModule.Travel, ELogAuthor.ABC, `[FT] ==== 流程启动 ==== reason=${ctx.Reason} ver=${ctx.Version}`); // is: teleport_started
    Log.Info(ELogModule.Travel, ELogAuthor.ABC, '[FT] 开始卸载旧区块');
    World.Unload();
    if (ctx.Fade) {
      await this.Fader.FadeOut('FastTravel');
    } else if (ctx.Far) {
      Log.Info(ELogModule.Travel, ELogAuthor.ABC, '[FT] 距离过远，改用加载界面'); // is: loading_promoted
      LoadingUI.Show();
    } else {
      this.SetTransitionMask(true);
    }
    await this.Landing.WaitForFloor();
    this.Reporter.Start(ctx.Version);
    Log.Info(ELogModule.Travel, ELogAuthor.ABC, '[FT] 队伍集合完成');
    this.Complete(ctx);
  }
  private SetTransitionMask(visible: boolean): void {
    Log.Info(ELogModule.Travel, ELogAuthor.ABC, '[FT] 无缝遮罩', ['visible', visible]); // is: seamless_mask_opened seamless_mask_closed
  }
  private Complete(ctx: Context): void {
    this.Fader.FadeIn('FastTravel');
    LoadingUI.Hide();
    Log.Info(ELogModule.Travel, ELogAuthor.ABC, `[FT] ==== 流程结束 ==== cost=${ctx.Elapsed}ms`); // is: teleport_finished
  }
}
