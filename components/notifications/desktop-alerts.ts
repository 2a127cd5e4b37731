import { useSyncExternalStore } from "react";

const changes = new EventTarget();

/** Android offers the API, but only shows what a service worker sends. */
function permission(): NotificationPermission | "unsupported" {
  const isSupported = isSecureContext && "Notification" in window && !/Android/.test(navigator.userAgent);
  return isSupported ? Notification.permission : "unsupported";
}

function subscribe(onChange: () => void) {
  const ended = new AbortController();
  changes.addEventListener("change", onChange, ended);
  // The permission can also be changed in the browser's own settings.
  addEventListener("focus", onChange, ended);
  return () => ended.abort();
}

export const useAlertPermission = () => useSyncExternalStore(subscribe, permission, () => undefined);

export async function askForAlerts(): Promise<void> {
  await Notification.requestPermission();
  changes.dispatchEvent(new Event("change"));
}

export function showAlert(title: string, options: NotificationOptions, onClick: () => void): void {
  if (permission() !== "granted") return;
  const alert = new Notification(title, { icon: "/icon.svg", ...options });
  alert.onclick = () => {
    window.focus();
    alert.close();
    onClick();
  };
}
