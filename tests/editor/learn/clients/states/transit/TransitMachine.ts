export class TransitMachine {
  private state = Phase.Idle;
  constructor(private readonly covers: ICoverHost, private readonly bus: EventBus) {
    bus.on(Ev.TransitOrder, (order) => this.handleOrder(order));
  }
  requestTransit(waypoint: number): void {
    Log.Info(ELogModule.Net, ELogAuthor.ABC, 'Asking the server for a transit', ['waypoint', waypoint]); // is: teleport_requested
    this.net.send(new TransitReq(waypoint)).then((rsp) => {
      Log.Info(ELogModule.Net, ELogAuthor.ABC, 'Transit request answered', ['waypoint', waypoint], ['status', rsp.status]); // is: teleport_answered
    });
  }
  private handleOrder(order: TransitOrder): void {
    if (order.moveVersion <= this.version) {
      Log.Info(ELogModule.Transit, ELogAuthor.ABC, 'Dropping outdated transit order', ['moveVersion', order.moveVersion]);
      return;
    }
    if (order.playerId !== this.me) {
      Log.Info(ELogModule.Transit, ELogAuthor.ABC, 'Transit begins for party member', ['player', order.playerId]);
      this.proxies.snap(order);
      return;
    }
    Log.Info(ELogModule.Transit, ELogAuthor.ABC, 'Transit begins', ['moveVersion', order.moveVersion], ['reason', order.reason]); // is: teleport_started
    this.enter(Phase.Covering);
  }
  private enter(phase: Phase): void {
    Log.Debug(ELogModule.Transit, ELogAuthor.ABC, `Transit phase ${Phase[phase]}`);
    switch (phase) {
      case Phase.Covering:
        this.bus.emit(Ev.BlackoutWanted, BlackoutOwner.Transit);
        this.covers.showProgressScreen();
        break;
      case Phase.Moving:
        Log.Info(ELogModule.Transit, ELogAuthor.ABC, 'Transit departure animation finished');
        this.pawn.teleportTo(this.target);
        break;
      case Phase.Landing:
        if (this.probe.groundIsSolid()) {
          Log.Info(ELogModule.Transit, ELogAuthor.ABC, 'Landing spot is solid'); // is: ground_confirmed
          this.sync.announce(this.version);
        }
        break;
      case Phase.Done:
        this.input.unlock();
        Log.Info(ELogModule.Transit, ELogAuthor.ABC, 'Transit is over, player has control'); // is: teleport_finished
        break;
    }
  }
  private onSlow(): void {
    Log.Error(ELogModule.Transit, ELogAuthor.ABC, 'Transit has been stuck for too long', ['ms', this.waited]); // is: stall_alarm
  }
}
