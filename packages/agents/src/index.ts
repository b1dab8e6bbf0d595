export { notice } from "./notice.js";
