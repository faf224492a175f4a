package discord

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// CheckGateway goes as far as the gateway's Hello, which spends no login.
func (c *Client) CheckGateway(ctx context.Context) error {
	if err := c.hearHello(ctx); err != nil {
		return fmt.Errorf("cannot connect (%s); check that the firewall, and HTTPS_PROXY if it is set, let WebSockets through",
			c.redact(err.Error()))
	}
	return nil
}

func (c *Client) hearHello(ctx context.Context) error {
	advice, err := call[gatewayAdvice](ctx, c, http.MethodGet, "gateway/bot", nil)
	if err != nil {
		return err
	}
	conn, err := c.dialGateway(ctx, advice.URL)
	if err != nil {
		return err
	}
	defer conn.Close()
	_ = conn.SetReadDeadline(time.Now().Add(stepWithin))
	var first frame[struct{}]
	if err = conn.ReadJSON(&first); err == nil && first.Op != opHello && first.Op != opReconnect {
		err = errors.New("the greeting is not Discord's")
	}
	return err
}

// dialGateway takes every kind of proxy that REST does. The websocket library knows neither https nor socks5h,
// and panics on a refusal whose status line has no words.
func (c *Client) dialGateway(ctx context.Context, address string) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, stepWithin)
	defer cancel()
	address = strings.TrimSuffix(address, "/") + "/?v=" + discordgo.APIVersion + "&encoding=json"
	asHTTP, err := url.Parse(strings.Replace(address, "ws", "http", 1))
	if err != nil {
		return nil, err
	}
	proxy, err := c.pool.Proxy(&http.Request{URL: asHTTP})
	if err != nil {
		return nil, err
	}
	dialer := websocket.Dialer{NetDialContext: c.pool.DialContext, TLSClientConfig: c.pool.TLSClientConfig}
	if proxy != nil {
		port := cmp.Or(proxy.Port(), map[string]string{"http": "80", "https": "443"}[proxy.Scheme], "1080")
		via := &url.URL{Scheme: proxy.Scheme, User: proxy.User, Host: net.JoinHostPort(proxy.Hostname(), port)}
		if strings.HasPrefix(via.Scheme, "socks5") {
			// The library's socks5 leaves names to the proxy, as socks5h asks.
			via.Scheme, dialer.Proxy = "socks5", http.ProxyURL(via)
		} else {
			dialer.NetDialContext = func(ctx context.Context, _, target string) (net.Conn, error) { return c.tunnel(ctx, via, target) }
		}
	}
	sent := time.Now()
	conn, response, err := dialer.DialContext(ctx, address, nil)
	if err == nil {
		// After a host has slept, the handshake's Date is the first news of Discord's time.
		c.Clock.read(response, sent)
	}
	return conn, err
}

// tunnel connects to target through an HTTP or HTTPS proxy.
func (c *Client) tunnel(ctx context.Context, proxy *url.URL, target string) (net.Conn, error) {
	socket, err := c.pool.DialContext(ctx, "tcp", proxy.Host)
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { socket.Close() })()
	conn := socket
	if proxy.Scheme == "https" {
		config := cmp.Or(c.pool.TLSClientConfig.Clone(), new(tls.Config))
		config.ServerName = proxy.Hostname()
		conn = tls.Client(socket, config)
	}
	connect := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: target}, Host: target, Header: http.Header{}}
	if proxy.User != nil {
		password, _ := proxy.User.Password()
		connect.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(proxy.User.Username()+":"+password)))
	}
	var response *http.Response
	if err = connect.Write(conn); err == nil {
		response, err = http.ReadResponse(bufio.NewReader(conn), connect)
	}
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("HTTP %d", response.StatusCode)
	}
	if err != nil {
		socket.Close()
		return nil, fmt.Errorf("the proxy: %w", cmp.Or(ctx.Err(), err))
	}
	return conn, nil
}
