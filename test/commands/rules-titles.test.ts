import { expect, test } from "vitest";
import { CONTENTS } from "../../src/features/help/views/contents.js";
