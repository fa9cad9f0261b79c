import { describe, expect, it } from "vitest";
import { taskClassOf } from "./task-class.ts";

describe("taskClassOf", () => {
  it.each([
    ["fix the null check in src/cart.ts and run the tests", "bugfix"],
    ["fix the broken specs", "bugfix"],
    ["now add tests for it", "test_generation"],
    ["write some unit tests for the parser", "test_generation"],
    ["Could you review my branch?", "code_review"],
    ["figure out why the worker crashes", "debug"],
    ["refactor the session store", "refactor"],
    ["split the app into microservices", "repo_architecture_change"],
    ["write a migration plan for the database", "planner"],
    ["add a review form with a bug report link", "implementation"],
  ])("classes %j as %s", (text, taskClass) => {
    expect(taskClassOf(text)).toBe(taskClass);
  });

  it("goes by the first thing asked", () => {
    expect(taskClassOf("fix the crash, then add tests")).toBe("bugfix");
    expect(taskClassOf("add tests, then fix the crash")).toBe("test_generation");
  });

  it("falls back to the router's default", () => {
    expect(taskClassOf("把配置改成从环境变量读取")).toBe("implementation");
    expect(taskClassOf("")).toBe("implementation");
  });
});
