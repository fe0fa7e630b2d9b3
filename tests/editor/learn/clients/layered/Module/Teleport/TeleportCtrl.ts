const TAG = '[Tp]';
export class TeleportCtrl extends ControllerBase {
  protected static OnRegisterNetEvent(): void {
    Net.Register(15512, this.OnPlayerTeleportSCNotify);
  }
  private static readonly OnPlayerTeleportSCNotify = (msg: Notify): void => {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, `${TAG} 收到位置同步`, ['uid', msg.uid]);
    if (msg.uid !== ModelManager.PlayerModel.Uid) {
      Log.Info(ELogModule.Teleport, ELogAuthor.ABC, `${TAG} 队友传送，仅移动镜像`);
      return;
    }
    if (this.Current) {
      Log.Warn(ELogModule.Teleport, ELogAuthor.ABC, `${TAG} 上一次传送尚未结束，被新传送顶替`);
    }
    void this.TeleportAsync(msg);
  };
  private static async TeleportAsync(msg: Notify): Promise<void> {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, `${TAG} 传送开始`, ['reason', msg.reason], ['目标', msg.pos]); // is: teleport_started
    await TeleportCoverHelper.Cover(msg);
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, `${TAG} 遮挡完成，开始位移`);
    Actor.TeleportTo(msg.pos);
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, `${TAG} 位移完成`);
    await StreamingUtil.Wait();
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, `${TAG} 流送完成`);
    await GroundUtil.WaitReady();
    LoadDoneHelper.Begin(msg.serverMoveVersion);
    await TeleportCoverHelper.Uncover();
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, `${TAG} 遮挡已全部撤除`);
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, `${TAG} 传送结束`, ['耗时', cost]); // is: teleport_finished
  }
}
