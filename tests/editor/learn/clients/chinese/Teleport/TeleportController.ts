export class TeleportController {
  static OnInit(): void {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送模块初始化完成');
  }
  static SendTeleportRequest(teleportId: number): void {
    if (TeleportModel.IsTeleporting) {
      Log.Warn(ELogModule.Teleport, ELogAuthor.ABC, '传送进行中，忽略新的传送请求');
      return;
    }
    Log.Info(ELogModule.Net, ELogAuthor.ABC, '传送-发包 WorldTeleportCSReq(23707)', ['teleportId', teleportId]); // is: teleport_requested
    Net.Call(23707, { teleportId }, (response) => {
      Log.Info(ELogModule.Net, ELogAuthor.ABC, '传送-收包 WorldTeleportCSRsp', ['teleportId', teleportId], ['retcode', response?.retcode]); // is: teleport_answered
      if (response.retcode !== 0) {
        Log.Warn(ELogModule.Net, ELogAuthor.ABC, '传送请求失败', ['retcode', response.retcode]);
      }
    });
  }
  static OnTeleportNotify(notify: TeleportNotify): void {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, '收到传送通知(15512)', ['playerId', notify.playerId]);
    if (notify.playerId !== Global.PlayerId) {
      Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '其他玩家传送开始', ['playerId', notify.playerId]);
      return;
    }
    this.SameSceneFlow.HandleLocalPlayerTeleportApplied(notify);
  }
  static FinishTeleport(): void {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送完成特效播放');
    Effects.Play(1);
    TeleportModel.IsTeleporting = false;
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送完成'); // is: teleport_finished
    EventSystem.Emit(EEventName.TeleportComplete);
  }
}
