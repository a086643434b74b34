import { folder, needs, write } from '@tewip/test-kit';
import { beforeEach, expect, test, vi } from 'vitest';
import { named, rerun, results, run } from '../../test/project.ts';

beforeEach((context) => {
  for (const name of ['TELEMETRY_OPTOUT', 'WORKLOAD_UPDATE_NOTIFY_DISABLE']) vi.stubEnv(`DOTNET_CLI_${name}`, 'true');
  needs(context, 'dotnet');
});

// The SDK's own test host, filter and TRX logger run this small framework, so the test needs no package from NuGet.
const ADAPTER = `using System; using System.Collections.Generic; using System.Linq; using System.Reflection;
using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;
[AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
public class FactAttribute : Attribute { public object[] Row; public FactAttribute(params object[] row) { Row = row; } }
[FileExtension(".dll"), DefaultExecutorUri("executor://shop"), ExtensionUri("executor://shop")]
public class Adapter : ITestDiscoverer, ITestExecutor {
  public void DiscoverTests(IEnumerable<string> s, IDiscoveryContext c, IMessageLogger l, ITestCaseDiscoverySink k) {}
  public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle handle) {}
  public void Cancel() {}
  public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle handle) {
    var filter = context.GetTestCaseFilter(new[] { "FullyQualifiedName" }, _ => TestCaseProperties.FullyQualifiedName);
    foreach (var method in typeof(Adapter).Assembly.GetTypes().SelectMany(type => type.GetMethods()))
    foreach (var fact in method.GetCustomAttributes<FactAttribute>()) {
      var name = method.DeclaringType.FullName + "." + method.Name;
      var test = new TestCase(name, new Uri("executor://shop"), sources.First()) { Id = Guid.NewGuid() };
      test.DisplayName = fact.Row.Length > 0 ? name + "(count: " + fact.Row[0] + ")" : name;
      if (filter != null && !filter.MatchTestCase(test, _ => name)) continue;
      var result = new TestResult(test) { Outcome = TestOutcome.Passed, DisplayName = test.DisplayName };
      try { method.Invoke(null, fact.Row); }
      catch (Exception error) { result.Outcome = TestOutcome.Failed; result.ErrorMessage = error.InnerException.Message; }
      handle.RecordResult(result);
    }
  }
}`;

const PROJECT = {
  'nuget.config': '<configuration><packageSources><clear /></packageSources></configuration>',
  'Shop.csproj': `<Project Sdk="Microsoft.NET.Sdk">
    <PropertyGroup>
      <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
      <AssemblyName>Shop.TestAdapter</AssemblyName>
      <IsTestProject>true</IsTestProject>
      <GenerateDependencyFile>false</GenerateDependencyFile>
    </PropertyGroup>
    <ItemGroup><Reference Include="$(MSBuildToolsPath)/Microsoft.VisualStudio.TestPlatform.ObjectModel.dll" /></ItemGroup>
  </Project>`,
  'Adapter.cs': ADAPTER,
  'Carts.cs': `namespace Shop.Tests;
    public class CartTests {
      [Fact] public static void Adds() {}
      [Fact(1), Fact(2)] public static void Holds(int count) { if (count > 1) throw new System.Exception("too many"); }
      public class Empty { [Fact] public static void IsFree() {} }
    }`,
  'TaxTests.cs': 'namespace Shop.Tests;\npublic class TaxTests { [Fact] public static void Adds() {} }',
};

test('reports tests with their files, and runs chosen ones', async () => {
  const root = folder(PROJECT);
  const result = await run(root, { writes: true });
  expect(results(result).sort()).toEqual([
    'failed Carts.cs: Shop.Tests.CartTests > Holds(count: 2)',
    'finished',
    'passed Carts.cs: Shop.Tests.CartTests > Adds',
    'passed Carts.cs: Shop.Tests.CartTests > Holds(count: 1)',
    'passed Carts.cs: Shop.Tests.CartTests+Empty > IsFree',
    'passed TaxTests.cs: Shop.Tests.TaxTests > Adds',
  ]);
  expect(await rerun(PROJECT, [named(result, 'Holds(count: 2)'), named(result, 'IsFree')])).toEqual({
    chosen: ['failed', 'passed'],
    others: ['Holds(count: 1)'],
  });
  expect(results(await run(root, { writes: true, files: ['Carts.cs'], testName: 'Adds' }))).toEqual([
    'finished',
    'passed Carts.cs: Shop.Tests.CartTests > Adds',
  ]);
  write(root, { 'TaxTests.cs': 'class {' });
  expect(results(await run(root, { writes: true }))).toEqual([
    'finished',
    'failed! -: Building and starting the tests',
  ]);
});
