<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,1,?,?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="1" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="4" offset="0" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="2" name="y/Const_1" type="Const" version="opset1"><data element_type="i64" shape="4" offset="32" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="3" name="y/Pad" type="Pad" version="opset1"><data pad_mode="constant"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_wide_borders_explicitly"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>4</dim></port><port id="2" precision="I64"><dim>4</dim></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="4" name="y/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_wide_borders_explicitly"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="5" name="w" type="Const" version="opset1"><data element_type="f32" shape="1,1,3,1" offset="64" size="12"/><output><port id="0" precision="FP32"><dim>1</dim><dim>1</dim><dim>3</dim><dim>1</dim></port></output></layer>
<layer id="6" name="y" type="Convolution" version="opset1"><data strides="1,1" dilations="1,1" pads_begin="0,0" pads_end="0,0" auto_pad="explicit"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_wide_borders_explicitly"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>1</dim><dim>3</dim><dim>1</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="7" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim><dim>-1</dim><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="2"/>
<edge from-layer="3" from-port="3" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="3" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
