// Keeps the screen on. Plain HTTP has no Wake Lock, so a blank, muted video stands in for it.

let lock = null;
let video = null;

export function keepAwake() {
  addEventListener("pointerup", renew, true);
  document.addEventListener("visibilitychange", renew);
  renew();
}

async function renew() {
  if (document.hidden || (lock && !lock.released)) return;
  try {
    if (!navigator.wakeLock) return playVideo();
    lock = await navigator.wakeLock.request("screen");
  } catch {
    playVideo();
  }
}

function playVideo() {
  if (!video) {
    video = Object.assign(document.createElement("video"), {
      className: "awake", // Chrome counts a silent video only if it fills much of the screen
      muted: true,
      playsInline: true,
      disableRemotePlayback: true,
      src: "static/awake.mp4",
    });
    video.setAttribute("aria-hidden", "true");
    // Safari lets the screen sleep under a video that is marked as looping.
    video.ontimeupdate = () => {
      if (video.currentTime > video.duration - 2) video.currentTime = 0;
    };
    document.body.prepend(video);
  }
  if (video.paused) video.play().catch(() => {}); // the next tap tries again
}
