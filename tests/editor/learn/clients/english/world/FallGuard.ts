export class FallGuard {
  static readonly SAFE_DEPTH_METRES = 20; // constant: reborn.safe_depth_cm 2000
  begin(): void {
    Log.Info(ELogModule.World, ELogAuthor.ABC, 'Rescue begins'); // is: reborn_started
    this.curtain.draw(Holder.FallGuard);
  }
  end(): void {
    Log.Info(ELogModule.World, ELogAuthor.ABC, 'Rescue over'); // is: reborn_finished
  }
}
