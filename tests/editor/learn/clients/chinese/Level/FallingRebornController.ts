class FallingRebornControllerConstants {
  public static readonly BlackScreenTime = 0.5 * TimeUtil.InverseMillisecond; // constant: reborn.black_screen_ms 500
  public static readonly SafeDepth = 2500; // constant: reborn.safe_depth_cm 2500
  public static readonly DefaultLevelPositionMinZ = -10000; // constant: reborn.default_min_z_cm -10000
}
export class FallingRebornController {
  private UpdateFallingReborn(): void {
    const minUpdateDist = 352; // constant: reborn.min_move_cm 352
    Log.Debug(ELogModule.Level, ELogAuthor.ABC, '[坠落重生] 更新重生点完成');
  }
  private readonly CheckPlayerUnderZMin = (): void => {
    Log.Info(ELogModule.Level, ELogAuthor.ABC, '[坠落重生] 玩家Z坐标低于关卡允许的最小Z值，触发坠落重生', ['当前Z', z], ['最小Z', this.Min]); // is: reborn_below_min_z
  };
  FallingRebornAction(id: number): void {
    Log.Info(ELogModule.Level, ELogAuthor.ABC, '[坠落重生] 开始重生', ['ruleId', id]); // is: reborn_started
    BlackScreenController.AddBlackScreenAsync('None', EBlackScreenTag.FallingReborn);
  }
  FallingRebornAction_Step3(): void {
    Log.Info(ELogModule.Level, ELogAuthor.ABC, '[坠落重生] 传送完成');
  }
  EndFallingReborn(): void {
    Log.Info(ELogModule.Level, ELogAuthor.ABC, '[坠落重生] 重生结束'); // is: reborn_finished
  }
}
