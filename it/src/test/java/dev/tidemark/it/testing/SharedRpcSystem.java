package dev.tidemark.it.testing;

import java.lang.reflect.Proxy;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.rpc.RpcSystem;
import org.apache.flink.runtime.rpc.RpcSystemLoader;
import org.apache.flink.runtime.rpc.pekko.PekkoRpcSystemLoader;

/**
 * Lets the tests' embedded Flinks share Pekko's classes. Each would otherwise unpack and load them again, which takes
 * longer than most of the jobs. Every job still has a cluster of its own.
 */
public final class SharedRpcSystem implements RpcSystemLoader {
    private static final RpcSystem PEKKO = new PekkoRpcSystemLoader().loadRpcSystem(new Configuration());

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(PEKKO::close));
    }

    @Override
    public int getLoadPriority() {
        return -1;
    }

    @Override
    public RpcSystem loadRpcSystem(Configuration config) {
        return (RpcSystem) Proxy.newProxyInstance(
                RpcSystem.class.getClassLoader(),
                new Class<?>[] {RpcSystem.class},
                (proxy, method, arguments) ->
                        method.getName().equals("close") ? null : method.invoke(PEKKO, arguments));
    }
}
