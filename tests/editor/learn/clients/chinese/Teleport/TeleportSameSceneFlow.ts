export class TeleportSameSceneFlow {
  HandleLocalPlayerTeleportApplied(notify: TeleportNotify): void {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '[传送] 本地玩家开始传送', ['原因', notify.reason], ['serverMoveVersion', notify.version]); // is: teleport_started
    TeleportModel.IsTeleporting = true;
    if (notify.isHeavy) { this.OnStartLoad(); } else { this.OnSeamlessLevel(notify); }
  }
  async OnStartLoad(): Promise<void> {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送:飞天技能(开始)');
    await Skills.Begin(1019);
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送:地板资产加载(完成)');
    await this.Presentation.OpenBlackView(false);
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送:等待流送(开始)');
  }
  OnSeamlessLevel(notify: TeleportNotify): void {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '无缝传送开始');
    this.Presentation.OpenSeamlessMask();
    this.WaitGroundReady();
  }
  WaitGroundReady(): void {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '开始贴地预检');
    TimerSystem.Forever(() => {
      if (this.IsGroundReady()) {
        Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '贴地预检通过，发送LoadDone并解锁', ['次数', this.Tries]); // is: ground_confirmed
        this.SendLoadDone();
      } else {
        Log.Debug(ELogModule.Teleport, ELogAuthor.ABC, '地面未就绪');
      }
    }, 50);
  }
  OnStallAlarm(): void {
    Log.Error(ELogModule.Teleport, ELogAuthor.ABC, '同图传送等待地面超过100秒，仍在等待', ['已等待', this.Waited]); // is: stall_alarm
  }
  SendLoadDone(): void {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, '传送-发包 WorldClientSameSceneLoadDoneCSReq(14716)', ['serverMoveVersion', this.Version], ['第几次', this.Attempt]); // is: load_done_sent
    Net.Call(14716, {}, () => {
      Log.Info(ELogModule.Net, ELogAuthor.ABC, '传送-收包 WorldClientSameSceneLoadDoneSCRsp(14717)', ['serverMoveVersion', this.Version]); // is: load_done_answered
    });
    TimerSystem.Delay(() => this.OnLoadDoneTimeout(), 5000);
  }
  OnLoadDoneTimeout(): void {
    if (this.Attempt >= 5) {
      Log.Error(ELogModule.Net, ELogAuthor.ABC, 'LoadDone重试次数耗尽，放弃'); // is: load_done_gave_up
      return;
    }
    Log.Warn(ELogModule.Net, ELogAuthor.ABC, 'LoadDone未收到回包，重发');
    this.SendLoadDone();
  }
}
