import { userInfo } from "node:os";
import { FORMS } from "./names.js";

export function userName(): string {
  const byNumber = `uid-${process.geteuid?.()}`;
  try {
    const { username } = userInfo();
    return FORMS.user.pattern.test(username) ? username : byNumber;
  } catch {
    // A container's user may have no name.
    return byNumber;
  }
}

/** Every approver acts as the gateway's user, so it is sudo that knows the person. */
export function approverName(): string {
  const person = process.env.SUDO_USER ?? "";
  return FORMS.user.pattern.test(person) ? `${person} as ${userName()}` : userName();
}
