import { expect, test } from "vitest";
import { linkPrefixOf, onlyReads, ownLocation, withoutPrefix } from "../../../../services/console/spark-ui/paths.ts";

test.each([
  ["GET", "/", true],
  ["GET", "/jobs", true],
  ["HEAD", "/jobs/job/", true],
  ["GET", "/static/vis-timeline-graph2d.min.js", true],
  ["GET", "/api/v1/applications/spark-1f/stages/0/0/taskTable", true],
  ["POST", "/jobs/", false],
  ["GET", "/jobs/job/kill/", false],
  ["GET", "/stages/stage/kill", false],
  ["GET", "/jobs/hold/", false],
  ["GET", "/app/kill/", false],
  ["GET", "/static/../jobs/job/kill/", false],
  ["GET", "/static/..;/jobs/job/kill/", false],
  ["GET", "/static/%2e%2e%2fjobs/job/kill/", false],
  ["GET", "//jobs/job/kill/", false],
])("%s %s only reads: %s", (method, path, expected) => {
  expect(onlyReads(method, path)).toBe(expected);
});

test.each([
  ['<link rel="stylesheet" href="/static/webui.css"/>', ""],
  ['<link href="/team/etl/static/a.css"/><link href="/team/etl/static/webui.css"/>', "/team/etl"],
])("the links of %s begin with %j", (page, prefix) => {
  expect(linkPrefixOf(page)).toBe(prefix);
});

test.each([
  ["/team/etl/jobs/", "/team/etl", "/jobs/"],
  ["/team/etl", "/team/etl", "/"],
  ["/team/etl2/jobs/", "/team/etl", "/team/etl2/jobs/"],
  ["/jobs/", "", "/jobs/"],
])("%s without %j is %s", (path, prefix, expected) => {
  expect(withoutPrefix(path, prefix)).toBe(expected);
});

test.each([
  ["http://localhost:4040/jobs/?id=1", "", "/jobs/?id=1"],
  ["http://localhost/jobs/", "/team/etl", "/team/etl/jobs/"],
  ["/team/etl/jobs/", "/team/etl", "/team/etl/jobs/"],
  ["http://driver//elsewhere.example/", "", "/elsewhere.example/"],
  ["/jobs/", "//elsewhere.example", "/elsewhere.example/jobs/"],
])("a redirect to %s under %j stays here, at %s", (location, prefix, expected) => {
  expect(ownLocation(location, prefix)).toBe(expected);
});
