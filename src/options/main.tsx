import { mount } from "../ui/mount.ts";
import { followSettings } from "../ui/settings.ts";
import { OptionsPage } from "./options-page.tsx";
import "../ui/controls/controls.css";
import "../ui/cards/cards.css";
import "./styles/shell.css";
import "./styles/sections.css";
import "./styles/rows.css";

await followSettings();
mount(<OptionsPage />);
